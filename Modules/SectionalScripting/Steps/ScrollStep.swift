extension StepKind {
  static var scrollSteps: [StepKind] {
    let to = Attribute("to", .number, help: "An offset.")
    let by = Attribute("by", .number, help: "A distance.")
    let edge = Attribute<CollectionSettings.RestingEdge?>("edge", .keyword, help: "The very start or end.")
    let item = Attribute("item", .text, help: "An item's id.")
    let section = Attribute("section", .text, help: "The item's section; with 'to' or 'by', a carousel.")
    let scroll = StepKind(
      "scroll", help: "Scrolls the screen or a carousel.", attributes: [to, by, edge, item, section, ItemAttributes.at]
    ) { step in
      switch (step[to], step[by], step[edge], step[item], step[section].map { ItemID($0) }, step.has(ItemAttributes.at))
      {
      case (let offset?, nil, nil, nil, nil, false): .scrollTo(offset)
      case (nil, let distance?, nil, nil, nil, false): .scrollBy(distance)
      case (nil, nil, let edge?, nil, nil, false): .scrollToEdge(edge)
      case (nil, nil, nil, _?, _, _): .scrollToItem(ItemKey(step), step[ItemAttributes.at])
      case (let offset?, nil, nil, nil, let section?, false):
        .scrollCarousel(section: section, offset, isRelative: false)
      case (nil, let distance?, nil, nil, let section?, false):
        .scrollCarousel(section: section, distance, isRelative: true)
      case (nil, nil, let edge?, nil, let section?, false):
        .scrollCarousel(section: section, edge == .start ? 0 : .infinity, isRelative: false)
      default:
        throw step.failure("<scroll> takes exactly one of 'to', 'by', 'edge' and 'item', and 'at' only with 'item'")
      }
    }
    return [scroll]
  }
}

extension ScreenScript.Command {
  /// Scrolls to an offset.
  public static func scrollTo(_ offset: Double) -> Self {
    Self("scroll to \(offset.recorded)", role: .scroll) { $0.collection.scroll(to: offset) }
  }

  /// Scrolls by a distance.
  public static func scrollBy(_ distance: Double) -> Self {
    Self("scroll by \(distance.recorded)", role: .scroll) { $0.collection.scroll(by: distance) }
  }

  /// Scrolls to the very start or end. A screen that opens there never measures the rest.
  public static func scrollToEdge(_ edge: CollectionSettings.RestingEdge) -> Self {
    Self("scroll to the \(edge.rawValue)", role: .scroll) { $0.collection.scroll(toEdge: edge) }
      .with { $0.needsLayout = false }
  }

  /// Scrolls to an item, or to the element that holds a part. A screen that opens there never measures the rest.
  public static func scrollToItem(_ key: ItemKey, _ alignment: ScrollAlignment) -> Self {
    Self("scroll to '\(key.id)'", role: .scroll, naming: [key]) { player in
      guard !player.collection.scroll(toItem: key, at: alignment) else { return }
      guard let path = player.collection.target(key)?.path else { throw SnapshotError.unknownItem(key) }
      player.collection.scroll(to: path, at: alignment)
    }
    .with { $0.needsLayout = false }
  }

  /// Scrolls a carousel to an offset, or by a distance, and lets it come to rest.
  public static func scrollCarousel(section: ItemID, _ amount: Double, isRelative: Bool) -> Self {
    Self("scroll the carousel '\(section)'", role: .scroll) { player in
      let collection = player.collection
      guard collection.shownSnapshot.index(ofSection: section) != nil else {
        throw SnapshotError.unknownSection(section)
      }
      guard let current = collection.carouselOffset(ofSection: section) else {
        throw ScriptPlayer.Failure("section '\(section)' is not a carousel")
      }
      let target = isRelative ? current + amount : amount
      collection.scrollCarousel(ofSection: section, to: target)
      // Self-sizing groups are measured there first, since they decide where it rests.
      let settled = isRelative ? collection.carouselOffset(ofSection: section) ?? target : target
      collection.layoutIfNeeded()
      collection.scrollCarousel(
        ofSection: section, to: collection.restingCarouselOffset(ofSection: section, near: settled) ?? settled)
    }
  }
}
