# Every target sets up what it needs, in .venv.
BIN := $(CURDIR)/.venv/bin
UV := .tools/bin/uv
READY := .venv/.ready

export RASA_TELEMETRY_ENABLED := false
export SQLALCHEMY_SILENCE_UBER_WARNING := 1
export TF_CPP_MIN_LOG_LEVEL := 3
# Without cached bytecode, every Rasa process takes three times as long to start.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo shell test lint benchmark install

demo: $(READY)
	cd example_bot && $(BIN)/python demo.py

shell: $(READY)
	cd example_bot && $(BIN)/rasa train --fixed-model-name bakery && $(BIN)/rasa shell -m models/bakery.tar.gz

test: $(READY)
	$(BIN)/pytest -n 2 --dist loadfile $(ARGS)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmark: $(READY)
	PYTHONPATH=training $(BIN)/python -m benchmarks $(ARGS)

install: $(READY)

# uv finds a Python 3.10 (pyenv's too), or downloads one: Rasa 3.6 runs on nothing newer.
$(READY): setup.py constraints.txt requirements-dev.txt | $(UV)
	PATH="$$(ls -d "$${PYENV_ROOT:-$$HOME/.pyenv}"/versions/3.10*/bin 2>/dev/null | tr '\n' ':')$$PATH" \
		$(UV) venv --quiet --allow-existing --python 3.10 .venv
	$(UV) pip install --quiet --python $(BIN)/python -c constraints.txt -r requirements-dev.txt -e '.[all]'
	touch $@

$(UV):
	mkdir -p .tools/bin
	if command -v uv >/dev/null; then ln -sf "$$(command -v uv)" $@; \
	else python3 -m pip install --quiet --upgrade --target .tools 'uv>=0.8'; fi
