@_exported import SectionalValues
