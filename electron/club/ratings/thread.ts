import { serve } from '#worker/serve';
import { Rater, type RatingsRequest } from './rater';

const rater = new Rater();

serve((request: RatingsRequest) => rater.answer(request));
