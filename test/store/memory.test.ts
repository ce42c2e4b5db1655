import { describe } from 'vitest';
import { createMemoryStore } from '../../server/store/memory.ts';
import { keepsTheStoreContract } from './contract.ts';

describe('the store contract', () => keepsTheStoreContract(createMemoryStore, { lasting: false }));
