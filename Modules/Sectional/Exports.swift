@_exported import SectionalCairo
@_exported import SectionalCompositional
@_exported import SectionalConfig
@_exported import SectionalFlow
@_exported import SectionalPlugins
@_exported import SectionalScreen
@_exported import SectionalStandard
@_exported import SectionalTerminal
