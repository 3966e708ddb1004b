// Ends a run of the tests that takes too long. Every test target links it, so no test has to ask for it.
//
// Swift Testing's own limit only cancels a task, which a test that blocks its thread never notices. The tests of a run
// start together and take turns on the main actor, so the limit of each is that of the run.
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static const unsigned defaultSeconds = 1800;

static void stop(int number) {
  static const char message[] = "\nerror: the tests are past their time limit, which SECTIONAL_TEST_SECONDS sets. "
                                "Look for a test that started and did not end.\n";
  (void)write(STDERR_FILENO, message, sizeof message - 1);
  // Unlike an exit, this makes Swift print where each thread is stuck.
  abort();
}

__attribute__((constructor)) static void startTimeLimit(void) {
  const char *setting = getenv("SECTIONAL_TEST_SECONDS");
  signal(SIGALRM, stop);
  alarm(setting ? (unsigned)atoi(setting) : defaultSeconds);
}
