// ICU's headers clash with the copy inside Foundation, and nothing here needs them.
#include <libxml/xmlversion.h>
#undef LIBXML_ICU_ENABLED

#include <libxml/HTMLparser.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <stdlib.h>

// These fields are deprecated from 2.14, with nothing in their place.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"

/// The size of the parser's table of attributes, which is the only sign of a tag that never ends.
static inline int sectional_attribute_table_size(xmlParserCtxtPtr context) { return context ? context->maxatts : 0; }

/// Whether the input is being converted from an encoding other than UTF-8.
static inline int sectional_is_transcoding(xmlParserCtxtPtr context) {
  return context && context->input && context->input->buf && context->input->buf->encoder;
}

#pragma clang diagnostic pop
