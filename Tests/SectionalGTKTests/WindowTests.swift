#if Window
  import Testing

  /// Each test has an X server and a GTK process to itself, so they take turns.
  @Suite(.serialized) enum WindowTests {}
#endif
