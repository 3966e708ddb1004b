@_exported import SectionalCore
