#if Window
  import Foundation

  /// `sectional open` against a bare GTK list in C, by the clock, from starting the process to its first pixels.
  func launchRows() -> [Row] {
    let files = ScreenFiles()
    let display = PolledDisplay(in: files.folder)
    defer { display.stop() }
    let (ours, peer) = ([sectional, "open", writeApp(in: files)], [buildPeer(in: files)])
    let rows = [("software", "cairo"), ("default", nil)].map { name, renderer in
      // The first round fills the caches of fonts and shaders.
      let rounds = (0...15).map { _ in [ours, peer].map { display.timeToFirstPixels(of: $0, renderer: renderer) } }
      let medians = (0..<2).map { column in percentile(50, of: rounds.dropFirst().map { $0[column] }) }
      return Row(
        workload: "launch to first pixels, \(name) renderer", ours: medians[0],
        baseline: .measured("a GtkListView in C", medians[1]), target: 1.1)
    }
    return withExtendedLifetime(files) { rows }
  }

  private func writeApp(in files: ScreenFiles) -> String {
    _ = files.write("books.json", "[\((0..<1000).map { "\"Book number \($0)\"" }.joined(separator: ","))]")
    let icon = #"<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><circle cx="4" cy="4" r="4"/></svg>"#
    _ = files.write("icon.svg", icon)
    return files.write(
      "app.xml",
      """
      <screen version="1" app="org.example.Launch" title="Shelf" icon="icon.svg">
        <data name="first" src="books.json"/><state name="books" persist="true" value="{first}"/>
        <section><for-each in="books" as="book"><row title="{book}"/></for-each></section>
      </screen>
      """)
  }

  private func buildPeer(in files: ScreenFiles) -> String {
    let source = """
      #include <gtk/gtk.h>
      static void set_up(void *factory, GtkListItem *item) { gtk_list_item_set_child(item, gtk_label_new(NULL)); }
      static void bind(void *factory, GtkListItem *item) {
        const char *text = gtk_string_object_get_string(gtk_list_item_get_item(item));
        gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)), text);
      }
      int main(void) {
        gtk_init();
        GtkStringList *books = gtk_string_list_new(NULL);
        for (int n = 0; n < 1000; n++) gtk_string_list_take(books, g_strdup_printf("Book number %d", n));
        GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
        g_signal_connect(factory, "setup", G_CALLBACK(set_up), NULL);
        g_signal_connect(factory, "bind", G_CALLBACK(bind), NULL);
        GtkSelectionModel *model = GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(books)));
        GtkWidget *scrolled = gtk_scrolled_window_new();
        gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(scrolled), gtk_list_view_new(model, factory));
        GtkWindow *window = GTK_WINDOW(gtk_window_new());
        gtk_window_set_title(window, "Shelf");
        gtk_window_set_titlebar(window, gtk_header_bar_new());
        gtk_window_set_default_size(window, 800, 646);
        gtk_window_set_child(window, scrolled);
        gtk_window_present(window);
        for (;;) g_main_context_iteration(NULL, TRUE);
      }
      """
    let build = #"clang -O2 "$0" -o "$1" $(pkg-config --cflags --libs gtk4)"#
    runProcess(["sh", "-c", build, files.write("peer.c", source), "\(files.folder)/peer"])
    return "\(files.folder)/peer"
  }

  /// An X server of its own, whose frame buffer is a file.
  private struct PolledDisplay {
    private static let size: (width: Int, height: Int) = (1000, 800)

    private let server: Process = Process()
    private let environment: [String: String]
    private let frameBuffer: FileHandle

    init(in folder: String) {
      let output = Pipe()
      server.executableURL = URL(fileURLWithPath: "/usr/bin/env")
      server.arguments = [
        "Xvfb", "-displayfd", "1", "-screen", "0", "\(Self.size.width)x\(Self.size.height)x24", "-fbdir", folder,
        "-nocursor", "-noreset", "-nolisten", "tcp",
      ]
      server.standardOutput = output
      try? server.run()
      let number = String(decoding: output.fileHandleForReading.availableData, as: UTF8.self).filter(\.isNumber)
      guard let file = FileHandle(forReadingAtPath: "\(folder)/Xvfb_screen0") else { fail("Xvfb did not start.") }
      frameBuffer = file
      environment = ProcessInfo.processInfo.environment.merging([
        "DISPLAY": ":\(number)", "GDK_BACKEND": "x11", "GTK_A11Y": "none", "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        "XDG_DATA_HOME": "\(folder)/data",
      ]) { $1 }
    }

    func stop() { server.terminate() }

    func timeToFirstPixels(of command: [String], renderer: String?) -> Double {
      while isPainted { usleep(1000) }
      let process = Process()
      process.executableURL = URL(fileURLWithPath: command[0])
      process.arguments = Array(command.dropFirst())
      process.environment = environment
      process.environment?["GSK_RENDERER"] = renderer
      let time = ContinuousClock().measure {
        do { try process.run() } catch { fail("\(error)") }
        while !isPainted {
          guard process.isRunning else { fail("This showed nothing: \(command.joined(separator: " "))") }
          usleep(500)
        }
      }
      // The app's first run has time to write its store, which the later ones read.
      usleep(300_000)
      kill(process.processIdentifier, SIGKILL)
      process.waitUntilExit()
      return time / .seconds(1)
    }

    /// Whether a point inside the list is no longer black. The pixels are the end of the file, four bytes each.
    private var isPainted: Bool {
      let fromEnd = 4 * (Self.size.width * (Self.size.height - 400) - 700)
      try? frameBuffer.seek(toOffset: frameBuffer.seekToEnd() - UInt64(fromEnd))
      return (try? frameBuffer.read(upToCount: 3))?.contains { $0 != 0 } == true
    }
  }
#endif
