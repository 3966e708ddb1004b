#if Graphics
  import SectionalData
  import SectionalRender

  /// Where the bytes of images come from: the network for a URL that it would load, and otherwise a provider.
  struct ImageBytes: Sendable {
    let provider: any ImageProvider
    var remote: RemoteImages?

    /// Whether an image is on its way.
    func isPending(_ source: String) -> Bool {
      source.isURL && remote.map { $0.outcome(for: source) == nil } == true && !isProvided(source)
    }

    private func isProvided(_ source: String) -> Bool {
      !(provider is FileImageProvider) && remote?.refuses(source) == true
    }

    func read(_ source: String) throws(ImageDecoder.Failure) -> [UInt8] {
      guard source.isURL, let remote, !isProvided(source) else {
        if let bytes = provider.data(for: source) { return bytes }
        throw ImageDecoder.Failure(
          reason: source.isURL && provider is FileImageProvider
            ? "no host is allowed; give the screen a urlLoader" : "it cannot be read")
      }
      switch remote.outcome(for: source) {
      case .success(let bytes): return bytes
      case .failure(let error): throw ImageDecoder.Failure(reason: error.description, isTransient: true)
      case nil: throw ImageDecoder.Failure(reason: "", isTransient: true)
      }
    }
  }
#endif
