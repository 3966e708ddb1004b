#if XML
  import Sectional
  import Testing

  /// What a `src` may name.
  @MainActor @Suite struct PathTests {
    private let files: [String: String] = ["secret.json": "\"local\"", "open/a.json": "\"inside\""]

    /// Runs some actions once a server has sent the names of local files, and returns what they load.
    private func loaded(by actions: String) throws -> DataValue? {
      let folder = try Folder(
        """
        <data name="d" src="https://a.test/d"/><state name="kept" value="{[]}"/><state name="got"/><state name="map"/>
        <let name="inside" value="open/{d.name}.json"/><state name="up" value="../secret"/><let name="outside" value="open/{up}.json"/>
        <let name="alias" value="{d.file}"/>
        """ + button("go", actions), files)
      folder.options.world.responses = [
        StubResponse("https://a.test/*", body: "\"remote\""),
        StubResponse(
          "https://a.test/d", body: #"{"file": "secret.json", "all": ["secret.json"], "up": "../secret", "name": "a"}"#),
      ]
      let screen = try folder.screen()
      screen.onWarning = { _ in }
      screen.tap("go")
      screen.finishLoading()
      return screen.state["got"]
    }

    @Test(arguments: [
      "{d.file}", "{trim(d.file)}", "{'' + d.file}", "{d.all|join}", "{alias}", "{[d.file].0}", "{record(f: d.file).f}",
      "{max(f for f in d.all)}", "{d.none|default:}{d.file}", "{d.name ? d.file : 'open/a.json'}",
    ])
    func textFromAServerNamesNoLocalFile(source: String) throws {
      #expect(try loaded(by: "<fetch src=\"\(source)\" into='got'/>") == "remote")
      let stored =
        "<append state='kept' value=\"\(source)\"/><for-each in='kept' as='k'><fetch src='{k}' into='got'/></for-each>"
      #expect(try loaded(by: stored) == "remote")
    }

    @Test(arguments: [
      "<toggle state='map[d.file]'/><for-each in='map' as='e'><fetch src='{e.key}' into='got'/></for-each>",
      """
      <append state="kept" value="{record()}"/><for-each in="kept" as="k">
      <set state="k.file" value="{d.file}"/><set state="kept" value="{[]}"/><fetch src="{k.file}" into="got"/></for-each>
      """,
    ])
    func aKeyAndARemovedRecordKeepTheirOrigin(actions: String) throws { #expect(try loaded(by: actions) == "remote") }

    @Test(arguments: ["{up ? outside : ''}", "{outside|default:x}", "{trim(outside)}", "{'open/' + up + '.json'}"])
    func computingAPathDoesNotLetItClimb(source: String) throws {
      #expect(try loaded(by: "<fetch src=\"\(source)\" into='got'/>") == .null)
    }

    @Test func aBindingStaysInTheFolderThatIsWrittenBeforeIt() throws {
      #expect(try loaded(by: "<fetch src='open/{d.name}.json' into='got'/>") == "inside")
      #expect(try loaded(by: "<fetch src=\"{up ? inside : ''}\" into='got'/>") == "inside")
      #expect(try loaded(by: "<fetch src='open/{d.up}.json' into='got'/>") == .null)
      #expect(try loaded(by: "<fetch src=\"open/../{'secret'}.json\" into='got'/>") == "local")
    }

    @Test func aScreenFromTextReadsFilesOnlyInARootThatItIsGiven() throws {
      let folder = try Folder(nil, files)
      let xml = "<screen><data name='d' src='secret.json'/><state name='s' value='{d}'/></screen>"
      let error = #expect(throws: ScreenError.self) { try ScreenDocument(xml: xml, options: .standard) }
      #expect(error?.description.contains("the screen has no folder") == true)
      folder.options.root = folder.path
      #expect(try ScreenDocument(xml: xml, options: folder.options).initialState == ["s": "local"])
    }
  }
#endif
