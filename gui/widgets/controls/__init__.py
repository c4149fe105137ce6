"""What takes input: buttons, fields, tables, the sidebar and the transport."""
