#if Window
  @_exported import CGtk
  @_exported import SectionalScreen
#endif
