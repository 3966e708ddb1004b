#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum __attribute__((enum_extensibility(closed))) {
  SectionalJSONEventNull,
  SectionalJSONEventTrue,
  SectionalJSONEventFalse,
  SectionalJSONEventNumber,
  SectionalJSONEventText,
  SectionalJSONEventKey,
  SectionalJSONEventBeginObject,
  SectionalJSONEventBeginList,
  SectionalJSONEventEnd,
} SectionalJSONEvent;

typedef enum __attribute__((enum_extensibility(closed))) {
  SectionalJSONFaultNone,
  /// The handler returned false.
  SectionalJSONFaultStopped,
  SectionalJSONFaultValue,
  SectionalJSONFaultKey,
  SectionalJSONFaultColon,
  SectionalJSONFaultObjectEnd,
  SectionalJSONFaultListEnd,
  SectionalJSONFaultEscape,
  SectionalJSONFaultQuote,
  SectionalJSONFaultNumber,
  SectionalJSONFaultLargeNumber,
} SectionalJSONFault;

typedef struct {
  SectionalJSONFault fault;
  /// Just past the value, or where the fault is.
  size_t offset;
} SectionalJSONResult;

/// Takes a number as it is written, and a text or a key as UTF-8. The bytes lie in the input unless they had an escape.
typedef bool (*SectionalJSONHandler)(void *_Nonnull context, SectionalJSONEvent event, const char *_Nullable bytes,
                                     size_t count);

/// Reads the first value of a text that ends with a zero byte.
SectionalJSONResult sectional_json_read(const unsigned char *_Nonnull text, SectionalJSONHandler _Nonnull handler,
                                        void *_Nonnull context);

/// The length in bytes of the text as UTF-8 with no byte-order mark, if it is UTF-16 or UTF-32, and otherwise -1. The
/// output, if there is any, takes that many bytes.
long sectional_json_transcode(const unsigned char *_Nonnull text, size_t count, unsigned char *_Nullable output);

#ifdef __cplusplus
}
#endif
