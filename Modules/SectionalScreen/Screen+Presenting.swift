// Sheets, alerts and toasts.
extension Screen {
  /// Shows a sheet while a model's value is not nil. Closing the sheet sets the value to nil.
  ///
  /// - Parameters:
  ///   - item: The value. When its id changes, a sheet for the new value takes the place of the last.
  ///   - height: By default the sheet is as tall as it can be.
  ///   - content: Makes the sheet's screen.
  /// - Returns: This screen.
  @discardableResult public func sheet<Item: Identifiable>(
    item: Binding<Item?>, height: Double? = nil, content: @escaping @MainActor (Item) throws -> Screen
  ) -> Screen {
    bindSheet(
      wanted: { item.wrappedValue.map { AnyHashable($0.id) } }, clear: { item.wrappedValue = nil }, height: height,
      content: { try item.wrappedValue.map(content) })
  }

  /// Shows a sheet while a model's value is true. Closing the sheet sets the value to false.
  @discardableResult public func sheet(
    isPresented: Binding<Bool>, height: Double? = nil, content: @escaping @MainActor () throws -> Screen
  ) -> Screen {
    bindSheet(
      wanted: { isPresented.wrappedValue ? true : nil }, clear: { isPresented.wrappedValue = false }, height: height,
      content: content)
  }

  /// Shows an alert while a model's value is true. Its button sets the value to false.
  @discardableResult public func alert(
    _ title: @autoclosure @escaping @MainActor () -> String,
    message: @autoclosure @escaping @MainActor () -> String? = nil,
    isPresented: Binding<Bool>
  ) -> Screen {
    bindAlert(
      wanted: { isPresented.wrappedValue ? true : nil }, clear: { isPresented.wrappedValue = false },
      text: { (title(), message()) })
  }

  /// Shows an alert while a model has a message, such as an error's. Its button sets the message to nil.
  @discardableResult public func alert(_ title: String, message: Binding<String?>) -> Screen {
    bindAlert(
      wanted: { message.wrappedValue.map(AnyHashable.init) }, clear: { message.wrappedValue = nil },
      text: { (title, message.wrappedValue) })
  }

  /// Shows a toast in place of any other, and runs a closure if its button is tapped.
  public func show(_ toast: Toast, action: @escaping @MainActor () -> Void = {}) {
    activeNavigator.toasts.show(toast) { if $0 { action() } }
  }

  /// Makes this screen a sidebar wherever there is room for one. What its selected item opens then shows beside it.
  @discardableResult public func sidebar(width: Double = 240) -> Screen {
    ownPage.overrides.sidebarWidth = width.asLength
    return self
  }

  /// Shows at once, with no animation, what a closure changes in the models, the state and the pages.
  public func withoutAnimation<Result>(_ body: () throws -> Result) rethrows -> Result {
    let context = activeNavigator.context
    let wasSuppressed = context.suppressesAnimation
    context.suppressesAnimation = true
    defer {
      followModels()
      context.suppressesAnimation = wasSuppressed
    }
    return try body()
  }

  private var presentations: BoundPresentations {
    let presentations = ownPage.presentations ?? BoundPresentations(for: ownPage)
    ownPage.presentations = presentations
    activeNavigator.hooks.post {}
    return presentations
  }

  private func bindSheet(
    wanted: @escaping @MainActor () -> AnyHashable?, clear: @escaping @MainActor () -> Void, height: Double?,
    content: @escaping @MainActor () throws -> Screen?
  ) -> Screen {
    presentations.add(wanted: wanted, clear: clear) { (page, onEnd) throws(ScreenError) in
      let screen: Screen?
      do { screen = try content() } catch {
        throw error as? ScreenError ?? ScreenError("the sheet cannot open: \(error)")
      }
      guard let screen, let navigator = page.navigator else { return {} }
      let sheet = try page.open(screen, as: .sheet) { $0.overrides.sheetHeight = height?.asLength }
      sheet.onClose = { _ in onEnd() }
      // The sheet's first page may have been replaced since, so it is found by its place.
      let level = navigator.pages.count(where: \.isSheet)
      return { [weak navigator] in
        if let first = navigator?.pages.filter(\.isSheet).dropFirst(level - 1).first { navigator?.close(first) }
      }
    }
    return self
  }

  private func bindAlert(
    wanted: @escaping @MainActor () -> AnyHashable?, clear: @escaping @MainActor () -> Void,
    text: @escaping @MainActor () -> (title: String, message: String?)
  ) -> Screen {
    presentations.add(wanted: wanted, clear: clear) { page, onEnd in
      let (title, message) = text()
      guard let questions = page.navigator?.questions else { return {} }
      return questions.alert(title: title, message: message, onDismiss: onEnd)
    }
    return self
  }
}
