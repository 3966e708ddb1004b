import SectionalCore
import SectionalData
import SectionalPlugins

/// What a screen file says of the app that starts with it.
package struct AppDescription: Sendable {
  /// The value of `app`.
  package let id: String?
  /// What the desktop calls it: its title if that has no binding, or else the last part of its id, or else its file's name.
  package let name: String
  /// The icon's file, with every link resolved.
  package let icon: String?

  /// Reads only the file's root, since the store must be open before the rest can be loaded. A full load reports its faults.
  package init(ofScreenAt path: String, root folder: String?) throws(ScreenError) {
    let root = try Sources.root(named: Format.screen.name, of: InputFile(path), path: path)
    id = root[AppFormat.id.name].map(\.value.trimmed).flatMap { AppID.isValid($0) ? $0 : nil }
    let title = root[Format.title.name].flatMap { $0.holdsBrace || $0.value.trimmed.isEmpty ? nil : $0.value.trimmed }
    name = title ?? String(id?.split(separator: ".").last ?? path.split(separator: "/").last ?? "")
    let files = FileAccess(roots: [folder ?? FileAccess.folder(of: path)])
    let lookup = root[AppFormat.icon.name].map { files.find($0.value.trimmed, in: FileAccess.folder(of: path)) }
    icon = if case .found(_, let real)? = lookup { real } else { nil }
  }
}

extension Sources {
  /// The faults of `app`, `icon` and `persist` that their types do not show.
  func appProblems(options: LoadOptions) -> [Diagnostic] {
    var found: [Diagnostic] = []
    func refuse(_ attribute: MarkupAttribute, because reason: String, cause: Diagnostic.Cause? = nil) {
      found.append(Diagnostic(.error, reason, at: attribute.place, cause: cause))
    }
    for root in roots {
      let states = root.children.filter { $0.name == Format.stateDeclaration.name }
      let (id, icon) = (root[AppFormat.id.name], root[AppFormat.icon.name])
      for attribute in [id, icon].compactMap(\.self) + states.compactMap({ $0[AppFormat.persist.name] })
      where attribute.holdsBrace {
        refuse(attribute, because: "this is read before the screen runs, so it cannot hold a binding")
      }
      let isRemote = root.place.path.isURL
      if let id, isRemote {
        refuse(id, because: "a screen from the network cannot name an app")
      } else if let id, id.value.trimmed != roots[0][AppFormat.id.name]?.value.trimmed {
        refuse(id, because: "an included file cannot name the app; put 'app' on the screen that includes it")
      }
      if let icon, !isRemote, !icon.holdsBrace, let problem = problem(withIcon: icon) { found.append(problem) }
      for state in states where state.isPersisted {
        guard let persist = state[AppFormat.persist.name] else { continue }
        if isRemote {
          refuse(persist, because: "a screen from the network cannot use 'persist'")
        } else if state[Format.isPageScoped.name]?.value.trimmed == "page" {
          refuse(persist, because: "a persisted state belongs to the app, so it cannot have scope=\"page\"")
        } else if options.requiresStore, options.world.store == nil {
          refuse(
            persist,
            because: "'persist' needs an app to keep the state for; give the first screen a name, as in "
              + "<screen app=\"org.example.Shelf\">", cause: .noApp)
        }
      }
    }
    return found
  }

  private func problem(withIcon icon: MarkupAttribute) -> Diagnostic? {
    let source = icon.value.trimmed
    switch files.find(source, in: FileAccess.folder(of: icon.place.path)) {
    case .outside: return Diagnostic(.error, files.outsideMessage(source), at: icon.place, cause: .outsideRoot)
    case .missing: return Diagnostic(.warning, "there is no icon file \(source.quoted)", at: icon.place)
    case .found: return nil
    }
  }
}

extension Compiler {
  /// A stored status could say "loading" for ever, and would put a response's headers on disk.
  func refusePersistedStatuses(_ statuses: Set<Variable>, in sources: Sources) {
    for (name, _, declaration) in sources.states
    where declaration.isPersisted && statuses.contains(where: { $0.name == name }) {
      problems.error("\(name.quoted) is the status of a load, so it cannot be persisted", at: declaration.place)
    }
  }
}

extension MarkupElement {
  /// Whether it is a `<state>` with `persist="true"`.
  var isPersisted: Bool {
    self[AppFormat.persist.name].flatMap { try? AppFormat.persist.erased.parse($0.value) as? Bool } == true
  }
}
