import Charts
import SectionalCLI

SectionalCommand.main(plugins: [.charts])
