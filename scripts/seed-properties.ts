import fc from 'fast-check';

// A fixed seed keeps the property tests repeatable. Set PROPERTY_SEED to explore with another.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 291) });
