import SectionalCore

/// More elements lie in one rectangle than a query was willing to take.
struct Crowding: Error {
  /// The section in which the count passed the limit.
  let section: Int
}

extension CollectionView {
  /// Why nothing is in view, while more elements would be than a collection shows at once.
  public var refusal: ScreenError? {
    layoutIfNeeded()
    return crowding.map { ScreenError([diagnostic(for: $0)]) }
  }

  /// Throws if there is a ``refusal``.
  package func requireUncrowded() throws(ScreenError) { if let refusal { throw refusal } }

  /// What touches a rectangle about as large as the viewport, or nothing if that is too much.
  func nearbyPlacements(in rect: Rect, pinnedAt offset: Double? = nil, viewports: Int = 1) -> [Placement] {
    (try? geometry.placements(in: rect, pinnedAt: offset, limit: viewports * LayoutLimits.elementsInView)) ?? []
  }

  /// What is in view. If that is too much, it notes the crowding, warns of it once and returns nothing.
  func placementsInView() -> [Placement] {
    do {
      let found = try geometry.placements(
        in: geometry.viewport(at: currentOffset), pinnedAt: currentOffset, limit: LayoutLimits.elementsInView)
      crowding = nil
      return found
    } catch {
      if crowding == nil, let onWarning {
        let message = diagnostic(for: error).message
        events.pending.append { onWarning(message) }
      }
      crowding = error
      return []
    }
  }

  private func diagnostic(for crowding: Crowding) -> Diagnostic {
    let section = shownSnapshot.sections.dropFirst(crowding.section).first
    let name = section.flatMap { $0.id.isAnonymous ? nil : "'\($0.id)'" } ?? String(crowding.section)
    return Diagnostic(
      .error,
      "section \(name) brings the elements in view past the limit of \(LayoutLimits.elementsInView); "
        + "make its items larger or fewer, or the viewport smaller", at: section?.parts.layoutOrigin?.place)
  }
}
