"""Our rivals measured against OpenSpiel and ONNX Runtime. docs/performance.md has the commands."""
