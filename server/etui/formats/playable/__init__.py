"""The playable page. `page.js` and `page.css` are built from `vscode-extension/src/play`."""
