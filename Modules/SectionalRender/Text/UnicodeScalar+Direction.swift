extension Unicode.Scalar {
  /// Whether it lies in a block of a right-to-left script, or is a mark that asks for that direction.
  package var mayRunRightToLeft: Bool {
    switch value {
    case 0x0590...0x08FF, 0x200F, 0x202B, 0x2067, 0xFB1D...0xFDFF, 0xFE70...0xFEFF, 0x10800...0x10FFF,
      0x1E800...0x1EFFF:
      true
    default: false
    }
  }
}
