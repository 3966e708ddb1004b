@_exported import SectionalPlugins
@_exported import SectionalScreen
