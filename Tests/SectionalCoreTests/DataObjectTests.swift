import SectionalCore
import SectionalTesting
import Testing

@Suite struct DataObjectTests {
  @Test(arguments: 0..<30) func itBehavesAsADictionaryThatKeepsItsOrder(seed: Int) {
    var random = SeededGenerator(seed: seed)
    var (object, model): (DataObject, [(key: String, value: DataValue)]) = ([:], [])
    for step in 0..<120 {
      let (key, value) = ("k\(random.integer(0...15))", random.oneIn(3) ? nil : DataValue.integer(step))
      let (earlier, earlierKeys) = (object, object.keys)
      object[key] = value
      let index = model.firstIndex { $0.key == key } ?? model.count
      model.replaceSubrange(index..<min(index + 1, model.count), with: value.map { [(key, $0)] } ?? [])
      #expect(object.elementsEqual(model, by: ==))
      #expect(model.allSatisfy { object[$0.key] == $0.value })
      #expect(earlier.keys == earlierKeys)
    }
    let shuffled = DataObject(model.shuffled(using: &random).map { ($0, $1) })
    #expect(shuffled == object)
    #expect(shuffled.hashValue == object.hashValue)
  }

  @Test func theBuilderTellsWhenItIsPastALimit() {
    var builder = DataBuilder()
    builder.beginList()
    builder.add(.null)
    #expect(builder.excess == nil)
    for _ in 0...DataLimits.nesting { builder.beginObject() }
    #expect(builder.excess == DataLimits.tooDeep)
    var small = DataBuilder(mostValues: 2)
    small.beginList()
    small.add(1)
    #expect(small.excess == nil)
    small.add("a")
    #expect(small.excess == DataLimits.tooManyValues)
  }
}
