"""Speed and reach, measured side by side with other tools: `python -m benchmarks`."""
