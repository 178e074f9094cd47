//! Files in, tables and saved work out.
