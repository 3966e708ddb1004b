import Sectional

extension Diagnostic {
  /// The same problem, ending with the command-line option that cures it, if there is one.
  package var withOptionAdvice: Diagnostic {
    let advice: String? =
      switch cause {
      case .hostNotAllowed(let host):
        "allow it with --allow-host \(host), or stand in for it with --responses FILE or --map-url PREFIX=FOLDER"
      case .outsideRoot: "--root FOLDER sets the root"
      case .dataNotSupplied(let name): "pass --data \(name)=FILE"
      case .tooMuchContent: "leave out --full"
      case .writeNotSent: "answer it with --responses FILE"
      case .hiddenFault, .noPageBefore, .failedStep, .unhandledFailure, .noApp, .storeInUse, nil: nil
      }
    return advice.map { Diagnostic(severity, "\(message); \($0)", at: place) } ?? self
  }
}
