@_exported import SectionalScripting
