"""Operations that encoders and decoders share."""
