import { z } from 'zod';

export const lookSchema = z.string();
