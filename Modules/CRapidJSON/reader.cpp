// RapidJSON is made of templates, which Swift cannot call. This passes its events on as they come.
#ifdef SECTIONAL_JSON
#include "CRapidJSON.h"

// Its assertions take a sixth of its time.
#define RAPIDJSON_ASSERT(condition)

#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>
#include <string>

using namespace rapidjson;

namespace {

/// A stream for parsing in place that writes nothing, since most texts are their own spelling. Only one with an escape
/// is put together, elsewhere.
struct InPlaceStream {
  typedef char Ch;
  const char *next;
  const char *start;
  std::string *unescaped;
  const char *token = nullptr;
  size_t length = 0;

  char Peek() const { return *next; }
  char Take() { return *next++; }
  size_t Tell() const { return next - start; }

  char *PutBegin() {
    unescaped->clear();
    length = 0;
    return const_cast<char *>(token = next);
  }

  void Put(char byte) {
    // An escape is longer than what it stands for.
    if (token + ++length == next) return;
    if (unescaped->empty()) unescaped->assign(token, length - 1);
    unescaped->push_back(byte);
  }

  size_t PutEnd(char *) { return length; }
};

struct Relay : BaseReaderHandler<UTF8<>, Relay> {
  std::string unescaped;
  SectionalJSONHandler handler;
  void *context;

  bool send(SectionalJSONEvent event, const char *bytes = nullptr, size_t count = 0) {
    return handler(context, event, bytes, count);
  }

  const char *resolved(const char *token) const { return unescaped.empty() ? token : unescaped.data(); }

  bool Null() { return send(SectionalJSONEventNull); }
  bool Bool(bool value) { return send(value ? SectionalJSONEventTrue : SectionalJSONEventFalse); }
  bool RawNumber(const char *bytes, SizeType count, bool) { return send(SectionalJSONEventNumber, bytes, count); }
  bool String(const char *bytes, SizeType count, bool) { return send(SectionalJSONEventText, resolved(bytes), count); }
  bool Key(const char *bytes, SizeType count, bool) { return send(SectionalJSONEventKey, resolved(bytes), count); }
  bool StartObject() { return send(SectionalJSONEventBeginObject); }
  bool StartArray() { return send(SectionalJSONEventBeginList); }
  bool EndObject(SizeType) { return send(SectionalJSONEventEnd); }
  bool EndArray(SizeType) { return send(SectionalJSONEventEnd); }
};

SectionalJSONFault fault(ParseErrorCode code) {
  switch (code) {
  case kParseErrorNone: return SectionalJSONFaultNone;
  case kParseErrorTermination: return SectionalJSONFaultStopped;
  case kParseErrorObjectMissName: return SectionalJSONFaultKey;
  case kParseErrorObjectMissColon: return SectionalJSONFaultColon;
  case kParseErrorObjectMissCommaOrCurlyBracket: return SectionalJSONFaultObjectEnd;
  case kParseErrorArrayMissCommaOrSquareBracket: return SectionalJSONFaultListEnd;
  case kParseErrorStringEscapeInvalid:
  case kParseErrorStringUnicodeSurrogateInvalid:
  case kParseErrorStringUnicodeEscapeInvalidHex: return SectionalJSONFaultEscape;
  case kParseErrorStringMissQuotationMark:
  case kParseErrorStringInvalidEncoding: return SectionalJSONFaultQuote;
  case kParseErrorNumberMissFraction:
  case kParseErrorNumberMissExponent: return SectionalJSONFaultNumber;
  case kParseErrorNumberTooBig: return SectionalJSONFaultLargeNumber;
  default: return SectionalJSONFaultValue;
  }
}

struct Counter {
  typedef char Ch;
  unsigned char *output;
  long count = 0;

  void Put(char byte) {
    if (output) output[count] = byte;
    count++;
  }
};

} // namespace

template <> struct rapidjson::StreamTraits<InPlaceStream> {
  enum { copyOptimization = 1 };
};

SectionalJSONResult sectional_json_read(const unsigned char *text, SectionalJSONHandler handler, void *context) {
  Relay relay;
  relay.handler = handler;
  relay.context = context;
  auto start = reinterpret_cast<const char *>(text);
  InPlaceStream input{start, start, &relay.unescaped};
  constexpr unsigned flags =
      kParseInsituFlag | kParseNumbersAsStringsFlag | kParseTrailingCommasFlag | kParseStopWhenDoneFlag;
  ParseResult result = Reader().Parse<flags>(input, relay);
  return {fault(result.Code()), result.IsError() ? result.Offset() : input.Tell()};
}

long sectional_json_transcode(const unsigned char *text, size_t count, unsigned char *output) {
  MemoryStream bytes(reinterpret_cast<const char *>(text), count);
  AutoUTFInputStream<unsigned, MemoryStream> input(bytes);
  if (input.GetType() == kUTF8) return -1;
  Counter counter{output};
  while (input.Peek() != 0) {
    // A byte that UTF-8 never has makes the reader report the place.
    if (!Transcoder<AutoUTF<unsigned>, UTF8<>>::Transcode(input, counter)) counter.Put('\xFF');
  }
  return counter.count;
}
#endif
