"""What serving needs: the schema, the input layout, decoding and the ONNX tracker."""
