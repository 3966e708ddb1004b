import Foundation

// Drives apps with seeded random input, delays and failures, and checks what must always hold. `make simulate` runs it.

#if XML
  guard let campaign = Campaign(arguments: Array(CommandLine.arguments.dropFirst())) else {
    print("usage: Simulation EXAMPLES-FOLDER [--seed FIRST] [--runs COUNT | --seconds LENGTH]")
    exit(2)
  }
  exit(await campaign.run() ? 0 : 1)
#else
  print("The simulation needs the XML trait.")
  exit(2)
#endif
