@_exported import SectionalCollection
@_exported import SectionalCore
@_exported import SectionalRender
