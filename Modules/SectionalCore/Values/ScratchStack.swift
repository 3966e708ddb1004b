/// A stack of plain values, for a reader's inner loop. An array's checks there take a tenth of the whole load.
struct ScratchStack<Element: BitwiseCopyable>: ~Copyable {
  private var storage: UnsafeMutablePointer<Element> = .allocate(capacity: 64)
  private var capacity: Int = 64
  private(set) var count: Int = 0

  deinit { storage.deallocate() }

  /// Valid until the next push.
  var elements: UnsafeBufferPointer<Element> { UnsafeBufferPointer(start: storage, count: count) }

  /// Pushes some elements, and one more after them.
  @inline(__always) mutating func push(
    _ elements: UnsafeBufferPointer<Element> = UnsafeBufferPointer(start: nil, count: 0), then last: Element
  ) {
    if count + elements.count >= capacity { grow(to: 2 * (count + elements.count)) }
    if let start = elements.baseAddress { (storage + count).initialize(from: start, count: elements.count) }
    storage[count + elements.count] = last
    count += elements.count + 1
  }

  mutating func truncate(to length: Int) { count = min(count, length) }

  private mutating func grow(to newCapacity: Int) {
    let larger = UnsafeMutablePointer<Element>.allocate(capacity: newCapacity)
    larger.initialize(from: storage, count: count)
    storage.deallocate()
    storage = larger
    capacity = newCapacity
  }
}
