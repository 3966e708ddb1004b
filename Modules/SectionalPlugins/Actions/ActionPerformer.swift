import SectionalCore
import SectionalData
import SectionalRender

/// The running screen behind an ``ActionContext``, which documents what each member does.
@MainActor
package protocol ActionPerformer: AnyObject, Sendable {
  func state(at attribute: AnyAttribute) throws -> DataValue
  func edit(_ attribute: AnyAttribute, by edit: StateEdit) throws
  func claim(_ attribute: AnyAttribute) throws -> Bool
  func runInstead(handlerNamed name: String) throws -> Bool
  func perform(_ effect: ActionEffect) throws
  /// Starts something that takes time. The completion runs exactly once, also after a cancellation.
  func start(_ wait: ActionWait, completion: @escaping @MainActor (Result<DataValue, any Error>) -> Void)
}

/// A change to one place in the state.
package enum StateEdit: Sendable {
  case set(DataValue)
  case append([DataValue])
  case insert([DataValue], at: Int, holdsPlace: Bool)
  case remove
}

/// Something that an action does at once.
package enum ActionEffect: Sendable {
  case send(event: String, value: DataValue)
  case goBack(returning: DataValue?)
  case focus(ItemKey, selectsAll: Bool)
  case show(Toast)
  case copy(String)
  case openURL(String)
  case scroll(to: ItemKey, at: ScrollAlignment)
  case reload(data: String)
  case warn(String, cause: Diagnostic.Cause?)
  case skipRemainingActions
  case onRollback(@MainActor (any Error) -> Void)
}

/// Something that an action waits for.
package enum ActionWait: Sendable {
  case sleep(Duration)
  /// It gives a list of the data and the status.
  case fetch(AnyAttribute, FetchOptions)
  case loadScreen(path: String)
  /// It opens the screen that was loaded last. If it waits for that to close, it gives a list of the value, or null.
  case present(PagePresentation, passing: DataObject, waitsForValue: Bool)
  case alert(title: String, message: String?, buttonTitle: String?)
  case confirm(Confirmation)
}
