// Rounding a `Double` calls the C maths library. This import links it into a program that has no other reason to.
#if canImport(Glibc)
  private import Glibc
#endif
