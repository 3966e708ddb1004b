/// The state that some pages share. A screen from the network has one of its own.
@MainActor
package final class StateStore {
  package internal(set) var values: [String: DataValue] = [:]
}
