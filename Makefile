SWIFT_FLAGS = --enable-all-traits
# Static, so that the command runs without the toolchain. The default linker warns about Foundation's own code then.
RELEASE_FLAGS = -c release --static-swift-stdlib -Xswiftc -use-ld=lld $(SWIFT_FLAGS)
PREFIX ?= /usr/local
SECTIONAL = .build/release/sectional
PICTURES = .build/demo

.PHONY: build demo test simulate fuzz sanitize lint format bench docs install uninstall dist clean

build:
	@Scripts/install-packages
	@Scripts/check-versions
	swift build $(RELEASE_FLAGS) --product sectional
	@touch .build/built

# The preview where there is a display. Where there is none, pictures, and a word on the terminal.
demo: build
ifneq ($(DISPLAY)$(WAYLAND_DISPLAY),)
	$(SECTIONAL) preview Config
else
	@for screen in Config/*.xml; do \
	  $(SECTIONAL) render $$screen -o $(PICTURES)/$$(basename $$screen .xml).png || exit 1; \
	done
	@echo "The pictures of the screens in Config/ are in $(PICTURES)/:"
	@ls $(PICTURES)
	@echo "To use one here in the terminal: $(SECTIONAL) run Config/settings.xml"
endif

# Its own build folder, so that plain `swift build` and `swift test`, with fewer traits, do not undo it.
test:
	@Scripts/install-packages --for-tests
	@Scripts/check-versions
	swift test $(SWIFT_FLAGS) --scratch-path .build/tests -Xswiftc -warnings-as-errors

# `make simulate FOR="--seconds 1800"` goes on for longer, and `FOR="--seed 73"` repeats one run.
FOR = --seed $(shell date +%s) --seconds 60
simulate: build
	swift build $(RELEASE_FLAGS) --product Simulation
	SWIFT_DETERMINISTIC_HASHING=1 .build/release/Simulation Config $(FOR)

# `make fuzz SECONDS_EACH=600 TARGETS="markup api"` runs only those, for longer.
SECONDS_EACH = 60
fuzz:
	@Scripts/install-packages
	Scripts/fuzz $(SECONDS_EACH) $(TARGETS)

# Some commands under valgrind, and the tests under AddressSanitizer. Fontconfig and Foundation leak, so leaks are left
# to `make fuzz`.
sanitize: build
	@Scripts/install-packages --for-tests valgrind
	Scripts/check-memory $(SECTIONAL)
	ASAN_OPTIONS=detect_leaks=0 swift test --traits XML,Graphics --scratch-path .build/sanitized --sanitize=address --disable-xctest

lint:
	swift format lint --strict --parallel --recursive Package.swift Modules Apps Tests

format:
	swift format --in-place --parallel --recursive Package.swift Modules Apps Tests

# `make bench SUITES="diff geometry"` runs only those. Among them, `--large` adds files of a million rows.
bench: build
	@Scripts/install-packages --for-tests
	swift build $(RELEASE_FLAGS) --product Benchmarks
	GDK_BACKEND=x11 xvfb-run -a -s "-screen 0 1280x1024x24" .build/release/Benchmarks $(SUITES)

# Everything that is generated: the schema, the XML reference, the manual's pictures, and the API reference in
# .build/reference.
docs: build
	@Scripts/install-packages imagemagick
	Scripts/generate-docs $(SECTIONAL)
	Scripts/animate $(SECTIONAL)
	swift build $(SWIFT_FLAGS) --scratch-path .build/tests -Xswiftc -warnings-as-errors
	Scripts/build-reference .build/tests

# The stamp lets `sudo make install` after `make` skip the build, since root seldom has Swift on its path.
.build/built: $(shell find Package.swift Modules Apps/SectionalTool)
	@$(MAKE) --no-print-directory build

install: .build/built
	@Scripts/install install $(SECTIONAL) "$(PREFIX)"

uninstall:
	@Scripts/install uninstall "$(PREFIX)"

dist: build
	@Scripts/install pack $(SECTIONAL) .build/dist

clean:
	rm -rf .build
