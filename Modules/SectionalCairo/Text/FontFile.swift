#if Graphics
  import CPangoCairo
  import SectionalRender

  #if canImport(FoundationEssentials)
    import FoundationEssentials
  #else
    import Foundation
  #endif

  /// A project's own font, in a font map of its own so that no other screen can come to depend on it.
  final class FontFile {
    /// The name that it goes by in its map, which no installed font has.
    static let family: String = "Sectional Own Font"

    let map: UnsafeMutablePointer<PangoFontMap>?
    /// The weight and slant of the file itself, which text that asks for no other takes.
    let weight: Int
    let isItalic: Bool

    /// Nil unless the file is a TrueType or OpenType font.
    init?(path: String) {
      let config = FcInitLoadConfigAndFonts()
      defer { FcConfigDestroy(config) }
      func addedFonts() -> [OpaquePointer?] {
        FcConfigGetFonts(config, FcSetApplication).map {
          Array(UnsafeBufferPointer(start: $0.pointee.fonts, count: Int($0.pointee.nfont)))
        } ?? []
      }
      // HarfBuzz cannot read the compressed formats that FreeType can.
      guard Self.isFontFile(path), FcConfigAppFontAddFile(config, path) != 0, let own = addedFonts().first,
        let family = Self.family(of: own)
      else { return nil }
      var (weight, slant) = (FC_WEIGHT_REGULAR, FC_SLANT_ROMAN)
      FcPatternGetInteger(own, FC_WEIGHT, 0, &weight)
      FcPatternGetInteger(own, FC_SLANT, 0, &slant)
      // A variable font begins with its lightest instance, or with whichever it names first.
      self.weight = addedFonts().count == 1 ? Int(FcWeightToOpenType(weight)) : TextWeight.regular.number
      isItalic = slant != FC_SLANT_ROMAN

      for sibling in Self.siblings(of: path) { FcConfigAppFontAddFile(config, sibling) }
      for font in addedFonts() where Self.family(of: font) == family {
        FcPatternDel(font, FC_FAMILY)
        FcPatternAddString(font, FC_FAMILY, Self.family)
      }
      map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT)
      pango_fc_font_map_set_config(OpaquePointer(map), config)
    }

    deinit { g_object_unref(map) }

    private static func family(of font: OpaquePointer?) -> String? {
      var name: UnsafeMutablePointer<FcChar8>?
      FcPatternGetString(font, FC_FAMILY, 0, &name)
      return name.map { String(cString: $0) }
    }

    private static func isFontFile(_ path: String) -> Bool {
      ["ttf", "otf", "ttc"].contains(URL(fileURLWithPath: path).pathExtension.lowercased())
    }

    /// The files beside it whose names begin alike, as `Lora-Bold.ttf` beside `Lora-Regular.ttf`. Links are not followed.
    private static func siblings(of path: String) -> [String] {
      let file = URL(fileURLWithPath: path)
      let (folder, stem) = (
        file.deletingLastPathComponent().path, file.lastPathComponent.prefix { !"-_.[ ".contains($0) }
      )
      let names = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
      return names.filter { $0.hasPrefix(stem) && $0 != file.lastPathComponent && isFontFile($0) }.sorted()
        .map { folder + "/" + $0 }
        .filter {
          (try? FileManager.default.attributesOfItem(atPath: $0))?[.type] as? FileAttributeType == .typeRegular
        }
    }
  }
#endif
