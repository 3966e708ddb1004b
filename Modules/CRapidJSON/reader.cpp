// RapidJSON is made of templates, which Swift cannot call. This passes its events on as they come.
#ifdef SECTIONAL_JSON
#include "CRapidJSON.h"

#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

using namespace rapidjson;

namespace {

struct Discard {
  void Put(char) {}
};

/// Checking only the texts that are not ASCII takes a third of the time of `kParseValidateEncodingFlag`.
bool isUTF8(const char *text, size_t count) {
  char bits = 0;
  for (size_t index = 0; index < count; index++) bits |= text[index];
  MemoryStream input(text, count);
  Discard output;
  while ((bits & 0x80) && input.Tell() < count) {
    if (input.Peek() & 0x80 ? !UTF8<>::Validate(input, output) : (input.Take(), false)) return false;
  }
  return true;
}

struct Relay : BaseReaderHandler<UTF8<>, Relay> {
  SectionalJSONHandler handler;
  void *context;
  SectionalJSONFault refusal = SectionalJSONFaultStopped;

  bool send(SectionalJSONEvent event, const char *bytes = nullptr, size_t count = 0) {
    return handler(context, event, bytes, count);
  }

  bool sendText(SectionalJSONEvent event, const char *bytes, size_t count) {
    if (isUTF8(bytes, count)) return send(event, bytes, count);
    refusal = SectionalJSONFaultEncoding;
    return false;
  }

  bool Null() { return send(SectionalJSONEventNull); }
  bool Bool(bool value) { return send(value ? SectionalJSONEventTrue : SectionalJSONEventFalse); }
  bool RawNumber(const char *bytes, SizeType count, bool) { return send(SectionalJSONEventNumber, bytes, count); }
  bool String(const char *bytes, SizeType count, bool) { return sendText(SectionalJSONEventText, bytes, count); }
  bool Key(const char *bytes, SizeType count, bool) { return sendText(SectionalJSONEventKey, bytes, count); }
  bool StartObject() { return send(SectionalJSONEventBeginObject); }
  bool StartArray() { return send(SectionalJSONEventBeginList); }
  bool EndObject(SizeType) { return send(SectionalJSONEventEnd); }
  bool EndArray(SizeType) { return send(SectionalJSONEventEnd); }
};

SectionalJSONFault fault(ParseErrorCode code, const Relay &relay) {
  switch (code) {
  case kParseErrorNone: return SectionalJSONFaultNone;
  case kParseErrorTermination: return relay.refusal;
  case kParseErrorObjectMissName: return SectionalJSONFaultKey;
  case kParseErrorObjectMissColon: return SectionalJSONFaultColon;
  case kParseErrorObjectMissCommaOrCurlyBracket: return SectionalJSONFaultObjectEnd;
  case kParseErrorArrayMissCommaOrSquareBracket: return SectionalJSONFaultListEnd;
  case kParseErrorStringEscapeInvalid:
  case kParseErrorStringUnicodeEscapeInvalidHex: return SectionalJSONFaultEscape;
  case kParseErrorStringUnicodeSurrogateInvalid: return SectionalJSONFaultSurrogate;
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

SectionalJSONResult sectional_json_read(const unsigned char *text, SectionalJSONHandler handler, void *context) {
  Relay relay;
  relay.handler = handler;
  relay.context = context;
  StringStream input(reinterpret_cast<const char *>(text));
  constexpr unsigned flags = kParseNumbersAsStringsFlag | kParseTrailingCommasFlag | kParseStopWhenDoneFlag;
  ParseResult result = Reader().Parse<flags>(input, relay);
  return {fault(result.Code(), relay), result.IsError() ? result.Offset() : input.Tell()};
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
