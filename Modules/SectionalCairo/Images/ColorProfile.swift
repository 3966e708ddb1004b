#if Graphics
  import CPangoCairo

  /// Converts a pixbuf's pixels from its embedded RGB profile to sRGB. With no usable profile, they count as sRGB.
  func convertToSRGB(_ pixbuf: OpaquePointer) {
    guard let encoded = gdk_pixbuf_get_option(pixbuf, "icc-profile") else { return }
    var length: gsize = 0
    let bytes = g_base64_decode(encoded, &length)
    defer { g_free(bytes) }
    guard let source = cmsOpenProfileFromMem(bytes, cmsUInt32Number(clamping: length)) else { return }
    let (target, format) = (cmsCreate_sRGBProfile(), sectional_cms_format(gdk_pixbuf_get_has_alpha(pixbuf)))
    defer { for profile in [source, target] { cmsCloseProfile(profile) } }
    guard let transform = cmsCreateTransform(source, format, target, format, cmsUInt32Number(INTENT_PERCEPTUAL), 0)
    else { return }
    defer { cmsDeleteTransform(transform) }
    let (pixels, stride) = (gdk_pixbuf_get_pixels(pixbuf), cmsUInt32Number(gdk_pixbuf_get_rowstride(pixbuf)))
    cmsDoTransformLineStride(
      transform, pixels, pixels, cmsUInt32Number(gdk_pixbuf_get_width(pixbuf)),
      cmsUInt32Number(gdk_pixbuf_get_height(pixbuf)), stride, stride, 0, 0)
  }
#endif
