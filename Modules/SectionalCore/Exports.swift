@_exported import SectionalDiff
