import SectionalTesting
import Testing

@Suite struct LengthTreeTests {
  @Test(arguments: 0..<20) func agreesWithAnArray(seed: Int) {
    var random = SeededGenerator(seed: seed)
    var model = [(length: Double, isMeasured: Bool)](repeating: (44, false), count: random.pick(0, 3, 700))
    var tree = LengthTree(count: model.count, estimate: 44, spacing: 2)
    for _ in 0..<300 {
      let index = random.integer(0...max(0, model.count - 1))
      switch model.isEmpty ? 0 : random.integer(0...5) {
      case 0:
        let (count, place) = (random.pick(1, 1, 5, 200), random.integer(0...model.count))
        tree.insert(count, at: place)
        model.insert(contentsOf: repeatElement((length: 44.0, isMeasured: false), count: count), at: place)
      case 1:
        let range = index..<min(model.count, index + random.pick(1, 1, 9, 150))
        tree.remove(range)
        model.removeSubrange(range)
      case 2:
        tree.invalidate(index)
        model[index].isMeasured = false
      default:
        model[index] = (random.pick(0, random.length(1...90)), true)
        tree.set(index, to: model[index].length)
      }
    }
    var (start, visited) = (0.0, [Int]())
    for (index, entry) in model.enumerated() {
      let line = tree.line(index)
      #expect(line.start == start && line.length == entry.length && line.isMeasured == entry.isMeasured)
      #expect(tree.line(at: start + 1).index == index)
      start += entry.length + 2
    }
    tree.forEachLine(from: 0, to: .infinity) { visited.append($0.index) }
    #expect(tree.count == model.count && tree.total == start && visited == Array(model.indices))
  }

  @Test func aBillionEntriesCostNothing() {
    var tree = LengthTree(count: 1_000_000_000, estimate: 10)
    tree.set(5, to: 15)
    tree.insert(1, at: 0)
    #expect(tree.line(900_000_001).start == 9_000_000_015)
    #expect(tree.line(at: 9_000_000_016).index == 900_000_001)
  }
}

@MainActor @Suite struct ColumnLayoutTests {
  @Test(arguments: 0..<20) func obeysTheLaws(seed: Int) {
    var random = SeededGenerator(seed: seed)
    let layout = ColumnLayout(
      length: random.pick(.estimated(44), .absolute(30), .fractionalWidth(0.2)), spacing: random.length(0...9),
      insets: Insets(random.length(0...9)))
    #expect(LayoutLaws.violations(of: layout, seed: seed) == [])
  }

  @Test func theEstimateStandsForACellWithNoHeight() {
    let frames = ColumnLayout().frames(of: [SampleItem("a", height: 70), SampleItem("b")])
    #expect(frames == [Rect(x: 0, y: 0, width: 390, height: 70), Rect(x: 0, y: 70, width: 390, height: 44)])
  }
}
