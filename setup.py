import re
from pathlib import Path

from setuptools import find_packages, setup

ROOT = Path(__file__).parent
INIT = (ROOT / "rasa_stn4dst" / "__init__.py").read_text("utf-8")

# On a newer Python the rest still installs, and using the plugin says what to do.
RASA = ["rasa>=3.6.21,<3.7; python_version < '3.11'"]
TRAIN = [
    "accelerate>=1.0",
    "Faker>=30",
    "num2words>=0.5.14",
    "onnx>=1.16",
    "rstr>=3.2",
    "safetensors>=0.4.3",
    "torch>=2.12",
    "transformers>=4.36.2,<6",
]

setup(
    name="rasa-stn4dst",
    version=re.findall(r'__version__ = "(.+)"', INIT)[0],
    description="A slot filler for Rasa that reads the conversation: the STN4DST state tracker",
    long_description=(ROOT / "README.md").read_text("utf-8"),
    long_description_content_type="text/markdown",
    python_requires=">=3.10",
    packages=[
        *find_packages(include=["rasa_stn4dst*"]),
        *find_packages("training", include=["stn4dst_training*"]),
    ],
    package_dir={"stn4dst_training": "training/stn4dst_training"},
    package_data={
        "rasa_stn4dst": ["py.typed", "review/pages/*"],
        "stn4dst_training": ["py.typed", "recipes/*.yml", "starter_model/*", "synthesis/*/*.yml"],
    },
    install_requires=[
        "jinja2>=3.1",
        "msgspec>=0.19",
        "numpy>=1.23",
        "onnxruntime>=1.20",
        "rapidfuzz>=3.9",
        "regex>=2022.10.31",
        "rich>=13.7",
        "ruamel.yaml>=0.17.21",
        "text2num>=3.0",
        "tokenizers>=0.15.2,<1",  # 1.0 has another API
        "typer>=0.16",
    ],
    extras_require={"rasa": RASA, "train": TRAIN, "all": RASA + TRAIN},
    entry_points={"console_scripts": ["stn4dst = rasa_stn4dst.cli.app:main"]},
)
