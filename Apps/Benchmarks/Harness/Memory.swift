import Foundation

/// The memory that this process holds, after handing back what it has freed. Linux only.
func residentBytes() -> Double {
  if let trim = dlsym(dlopen(nil, RTLD_NOW), "malloc_trim") {
    _ = unsafeBitCast(trim, to: (@convention(c) (Int) -> Int32).self)(0)
  }
  let fields = ((try? String(contentsOfFile: "/proc/self/statm", encoding: .utf8)) ?? "").split(separator: " ")
  return (fields.dropFirst().first.flatMap { Double($0) } ?? .nan) * Double(sysconf(Int32(_SC_PAGESIZE)))
}
