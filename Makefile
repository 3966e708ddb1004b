SWIFT_FLAGS = --enable-all-traits
SECTIONAL = .build/release/sectional
PICTURES = .build/demo

.PHONY: build demo test lint format bench docs clean

build:
	@Scripts/install-packages
	swift build -c release $(SWIFT_FLAGS) --product sectional

demo: build
	@for screen in Config/*.xml; do \
	  $(SECTIONAL) render $$screen -o $(PICTURES)/$$(basename $$screen .xml).png || exit 1; \
	done
	@echo "The pictures of the screens in Config/ are in $(PICTURES)/:"
	@ls $(PICTURES)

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
	.build/release/Benchmarks $(SUITES)

# Everything in the repository that is generated: the schema, the XML reference and the manual's pictures.
docs: build
	Scripts/generate-docs $(SECTIONAL)

clean:
	rm -rf .build
