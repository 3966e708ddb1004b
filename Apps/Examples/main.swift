import Sectional
