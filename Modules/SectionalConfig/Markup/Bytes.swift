// These loops have no branch and no early exit, so that the compiler turns them into vector instructions.
extension UnsafeBufferPointer<UInt8> {
  func count(of wanted: UInt8) -> Int {
    var found: UInt32 = 0
    for index in 0..<count { found &+= self[index] == wanted ? 1 : 0 }
    return Int(found)
  }

  var isOneLineOfASCII: Bool {
    var marks: UInt8 = 0
    for index in 0..<count { marks |= self[index] | (self[index] == 0x0A ? 0x80 : 0) }
    return marks < 0x80
  }
}
