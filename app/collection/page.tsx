import { redirect } from 'next/navigation';
import { signedInVisit } from '../_api/visit';

export default async function CollectionPage(): Promise<never> {
  await signedInVisit('/collection');
  redirect('/cards?own=owned');
}
