@_exported import SectionalScreen
