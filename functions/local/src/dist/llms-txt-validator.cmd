@"%~dp0..\runtime\bin\java.exe" -m llmstxt.validator/llmstxt.validator.internal.local.Main %*
