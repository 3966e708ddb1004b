SWIFT_FLAGS = --enable-all-traits
SECTIONAL = .build/release/sectional
PICTURES = .build/demo

.PHONY: build demo test lint format bench docs clean

build:
	@Scripts/install-packages
	swift build -c release $(SWIFT_FLAGS) --product sectional

# The preview where there is a display, and pictures where there is none.
demo: build
ifneq ($(DISPLAY)$(WAYLAND_DISPLAY),)
	$(SECTIONAL) preview Config
else
	@for screen in Config/*.xml; do \
	  $(SECTIONAL) render $$screen -o $(PICTURES)/$$(basename $$screen .xml).png || exit 1; \
	done
	@echo "The pictures of the screens in Config/ are in $(PICTURES)/:"
	@ls $(PICTURES)
endif

# Its own build folder, so that plain `swift build` and `swift test`, with fewer traits, do not undo it.
test:
	@Scripts/install-packages --for-tests
	swift test $(SWIFT_FLAGS) --scratch-path .build/tests -Xswiftc -warnings-as-errors

lint:
	swift format lint --strict --parallel --recursive Package.swift Modules Apps Tests

format:
	swift format --in-place --parallel --recursive Package.swift Modules Apps Tests

# `make bench SUITES="diff geometry"` runs only those.
bench: build
	@Scripts/install-packages --for-tests
	swift build -c release $(SWIFT_FLAGS) --product Benchmarks
	GDK_BACKEND=x11 xvfb-run -a -s "-screen 0 1280x1024x24" .build/release/Benchmarks $(SUITES)

# Everything in the repository that is generated: the schema, the XML reference and the manual's pictures.
docs: build
	Scripts/generate-docs $(SECTIONAL)

clean:
	rm -rf .build
